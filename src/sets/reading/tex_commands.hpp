#pragma once

#include <array>
#include <string_view>

namespace qi::sets {

// KaTeX's commands, by how many arguments they need. web/src/teacher/library/tex.test.ts writes it.
// clang-format off
constexpr std::array<std::string_view, 3> tex_commands{R"(
AA AE Alpha And Bbbk Beta Big Bigg Biggl Biggm Biggr Bigl Bigm Bigr Box Bumpeq Cap Chi Colonapprox
Coloneq Coloneqq Colonsim Complex Cup DOTSB DOTSI DOTSX Dagger Darr Delta Diamond Doteq Downarrow
Epsilon Eqcolon Eqqcolon Eta Finv Game Gamma Harr Huge Im Iota Join KaTeX Kappa LARGE LaTeX Lambda
Large Larr Leftarrow Leftrightarrow Lleftarrow Longleftarrow Longleftrightarrow Longrightarrow
Lrarr Lsh Mu N Nu O OE Omega Omicron P Phi Pi Pr Psi R Rarr Re Reals Rho Rightarrow Rrightarrow Rsh
S Sigma Subset Supset Tau TeX Theta Uarr Uparrow Updownarrow Upsilon Vdash Vert Vvdash Xi Z Zeta aa
above ae alef alefsym aleph allowbreak alpha amalg angle angln approx approxcolon approxcoloncolon
approxeq arccos arcctg arcsin arctan arctg arg argmax argmin ast asymp atop backepsilon backprime
backsim backsimeq backslash barwedge because begin begingroup beta beth between bf bgroup big
bigcap bigcirc bigcup bigg biggl biggm biggr bigl bigm bigodot bigoplus bigotimes bigr bigsqcup
bigstar bigtriangledown bigtriangleup biguplus bigvee bigwedge blacklozenge blacksquare
blacktriangle blacktriangledown blacktriangleleft blacktriangleright bmod bot bowtie boxdot
boxminus boxplus boxtimes brace brack bull bullet bumpeq cal cap cdot cdotp cdots centerdot ch char
checkmark chi choose circ circeq circlearrowleft circlearrowright circledR circledS circledast
circledcirc circleddash clubs clubsuit cnums colon colonapprox coloncolon coloncolonapprox
coloncolonequals coloncolonminus coloncolonsim coloneq coloneqq colonequals colonminus colonsim
color colorbox complement cong coprod copyright cos cosec cosh cot cotg coth cr csc ctg cth cup
curlyeqprec curlyeqsucc curlyvee curlywedge curvearrowleft curvearrowright dArr dag dagger daleth
darr dashleftarrow dashrightarrow dashv dblcolon ddag ddagger ddots def deg degree delta det
diagdown diagup diamond diamonds diamondsuit digamma dim displaystyle div divideontimes doteq
doteqdot dotplus dots dotsb dotsc dotsi dotsm dotso dotsx doublebarwedge doublecap doublecup
downarrow downdownarrows downharpoonleft downharpoonright edef egroup ell empty emptyset end
endgroup enskip enspace epsilon eqcirc eqcolon eqqcolon eqsim eqslantgtr eqslantless equalscolon
equalscoloncolon equiv eta eth exist exists exp expandafter fallingdotseq fcolorbox flat
footnotesize forall frown futurelet gamma gcd gdef ge genfrac geq geqq geqslant gets gg ggg gggtr
gimel global gnapprox gneq gneqq gnsim gt gtrapprox gtrdot gtreqless gtreqqless gtrless gtrsim
gvertneqq hArr harr hbar hdashline hearts heartsuit hline hom hookleftarrow hookrightarrow hskip
hslash hspace htmlData huge i iff iiint iint image imageof imath impliedby implies in inf infin
infty injlim int intercal intop iota isin it j jmath kappa ker kern lArr lBrace lVert lambda land
lang langle large larr lbrace lbrack lceil ldotp ldots le leadsto left leftarrow leftarrowtail
leftharpoondown leftharpoonup leftleftarrows leftrightarrow leftrightarrows leftrightharpoons
leftrightsquigarrow leftthreetimes leq leqq leqslant lessapprox lessdot lesseqgtr lesseqqgtr
lessgtr lesssim let lfloor lg lgroup lhd lim liminf limits limsup ll llbracket llcorner lll llless
lmoustache ln lnapprox lneq lneqq lnot lnsim log long longleftarrow longleftrightarrow longmapsto
longrightarrow looparrowleft looparrowright lor lozenge lparen lq lrArr lrarr lrcorner lt ltimes
lvert lvertneqq maltese mapsfrom mapsto mathchoice mathellipsis mathsterling mathstrut max
measuredangle medspace mho mid middle min minuscolon minuscoloncolon minuso mkern models mp mskip
mu multimap nLeftarrow nLeftrightarrow nRightarrow nVDash nVdash nabla natnums natural ncong ne
nearrow neg negmedspace negthickspace negthinspace neq newcommand newline nexists ngeq ngeqq
ngeqslant ngtr ni nleftarrow nleftrightarrow nleq nleqq nleqslant nless nmid nobreak nobreakspace
noexpand nolimits nonumber normalsize not notag notin notni nparallel nprec npreceq nrightarrow
nshortmid nshortparallel nsim nsubseteq nsubseteqq nsucc nsucceq nsupseteq nsupseteqq ntriangleleft
ntrianglelefteq ntriangleright ntrianglerighteq nu nvDash nvdash nwarrow o odot oe oiiint oiint
oint omega omicron ominus oplus ordinarycolon origof oslash otimes over owns parallel partial perp
phi pi pitchfork plim plusmn pm pounds prec precapprox preccurlyeq preceq precnapprox precneqq
precnsim precsim prime prod projlim propto psi qquad quad rArr rBrace rVert raisebox rang rangle
rarr ratio rbrace rbrack rceil real reals relax restriction rfloor rgroup rhd rho right rightarrow
rightarrowtail rightharpoondown rightharpoonup rightleftarrows rightleftharpoons rightrightarrows
rightsquigarrow rightthreetimes risingdotseq rm rmoustache rparen rq rrbracket rtimes rule rvert
scriptscriptstyle scriptsize scriptstyle sdot searrow sec sect setminus sf sh sharp shortmid
shortparallel sigma sim simcolon simcoloncolon simeq sin sinh sixptsize small smallfrown smallint
smallsetminus smallsmile smile space spades spadesuit sphericalangle sqcap sqcup sqsubset
sqsubseteq sqsupset sqsupseteq square ss star sub sube subset subseteq subseteqq subsetneq
subsetneqq succ succapprox succcurlyeq succeq succnapprox succneqq succnsim succsim sum sup supe
supset supseteq supseteqq supsetneq supsetneqq surd swarrow tan tanh tau textasciicircum
textasciitilde textbackslash textbar textbardbl textbraceleft textbraceright textcolor
textcopyright textdagger textdaggerdbl textdegree textdollar textellipsis textemdash textendash
textgreater textless textquotedblleft textquotedblright textquoteleft textquoteright textregistered
textsterling textstyle textunderscore tg th therefore theta thetasym thickapprox thicksim
thickspace thinspace times tiny tmspace to top triangle triangledown triangleleft trianglelefteq
triangleq triangleright trianglerighteq tt twoheadleftarrow twoheadrightarrow uArr uarr ulcorner
unlhd unrhd uparrow updownarrow upharpoonleft upharpoonright uplus upsilon upuparrows urcorner
vDash varDelta varGamma varLambda varOmega varPhi varPi varPsi varSigma varTheta varUpsilon varXi
varepsilon varinjlim varkappa varliminf varlimsup varnothing varphi varpi varprojlim varpropto
varrho varsigma varsubsetneq varsubsetneqq varsupsetneq varsupsetneqq vartheta vartriangle
vartriangleleft vartriangleright varvdots vcentcolon vdash vdots vee veebar verb vert wedge weierp
wp wr xdef xi yen zeta
)", R"(
Bbb Bra Braket H Ket Overrightarrow Set acute angl bar bcancel blue blueA blueB blueC blueD blueE
bm bold boldsymbol boxed bra braket breve c cancel check clap ddddot dddot ddot dot emph fbox frak
goldA goldB goldC goldD goldE grave gray grayA grayB grayC grayD grayE grayF grayG grayH grayI
green greenA greenB greenC greenD greenE hat hbox hphantom includegraphics kaBlue kaGreen ket llap
maroonA maroonB maroonC maroonD maroonE mathbb mathbf mathbin mathcal mathclap mathclose mathfrak
mathinner mathit mathllap mathnormal mathop mathopen mathord mathpunct mathreflectbox mathrel
mathring mathrlap mathrm mathscr mathsf mathsfit mathtt mintA mintB mintC mod operatorname
operatornamewithlimits orange overbrace overbracket overgroup overleftarrow overleftharpoon
overleftrightarrow overline overlinesegment overrightarrow overrightharpoon phantom phase pink pmb
pmod pod purple purpleA purpleB purpleC purpleD purpleE r red redA redB redC redD redE reflectbox
rlap set smash sout sqrt substack tag tealA tealB tealC tealD tealE text textbf textcircled textit
textmd textnormal textrm textsf texttt textup tilde u underbar underbrace underbracket undergroup
underleftarrow underleftrightarrow underline underlinesegment underrightarrow url utilde v vcenter
vec vphantom widecheck widehat widetilde xLeftarrow xLeftrightarrow xRightarrow xcancel
xhookleftarrow xhookrightarrow xleftarrow xleftequilibrium xleftharpoondown xleftharpoonup
xleftrightarrow xleftrightharpoons xlongequal xmapsto xrightarrow xrightequilibrium
xrightharpoondown xrightharpoonup xrightleftarrows xrightleftharpoons xtofrom xtwoheadleftarrow
xtwoheadrightarrow
)", R"(
TextOrMath binom cfrac dbinom dfrac frac href htmlClass htmlId htmlStyle overset providecommand
renewcommand stackrel tbinom tfrac underset
)"};
// clang-format on

}  // namespace qi::sets
