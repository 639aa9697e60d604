import { type ReactNode, useId } from "react";

export interface Card<Value> {
  value: Value;
  title: string;
  text?: ReactNode;
  picture?: ReactNode;
}

interface Props<Value> {
  legend: string;
  cards: Card<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** A row of small buttons, for choices that need no explaining. */
  small?: boolean;
  hideLegend?: boolean;
  /** A click on the chosen card chooses it afresh. */
  repeatable?: boolean;
}

/** A group of radio buttons, each drawn as a card that explains itself. */
export function Cards<Value extends string | number>(props: Props<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend className={props.hideLegend ? "visually-hidden" : undefined}>{props.legend}</legend>
      <div className={props.small ? "segments" : "cards"}>
        {props.cards.map(({ value, title, text, picture }) => (
          <label key={value} className={value === props.value ? "pick picked" : "pick"}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
              onClick={() => props.repeatable && value === props.value && props.onChange(value)}
              aria-label={title}
              aria-describedby={text ? `${name}${value}` : undefined}
            />
            {picture}
            <span className="words">
              <b>
                <bdi>{title}</bdi>
              </b>
              {text && <span id={`${name}${value}`}>{text}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
