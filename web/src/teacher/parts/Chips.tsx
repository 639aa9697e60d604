export function Chips({ facts }: { facts: string[] }) {
  return (
    <ul className="chips">
      {[...new Set(facts)].map((fact) => (
        <li key={fact} className="chip" dir="auto">
          {fact}
        </li>
      ))}
    </ul>
  );
}
