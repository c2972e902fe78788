/** A row of headline numbers, each under its name. */
export function Figures({ figures }: { figures: Record<string, string | number> }) {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
