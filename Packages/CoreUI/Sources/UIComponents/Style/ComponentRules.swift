extension Stylesheet {
  static let forms: String = """
    .field { display: flex; flex-direction: column; gap: .3rem; min-width: 0; }
    label, legend { font-size: .875rem; font-weight: 600; }
    fieldset { margin: 0; padding: 0; border: 0; min-width: 0; }
    legend { padding: 0; margin-bottom: .5rem; }
    fieldset.ruled { border-top: 1px solid var(--line); }
    fieldset.locked button { display: none; }
    footer a[href$="/withdrawal"]:not([href*="/pages/"]) { font-weight: 700; text-decoration: underline; }
    .guarantee { max-width: 100%; }
    .ruled legend { padding-right: .75rem; color: var(--muted); }
    input, select, textarea { width: 100%; min-height: 2.75rem; padding: .5rem .75rem; border: 1px solid var(--edge);
      border-radius: var(--radius-small); background: var(--surface); color: inherit; font: inherit; }
    input[type=checkbox], input[type=radio] { width: 1.15rem; min-height: 1.15rem; margin: 0;
      accent-color: var(--accent); }
    input[type=color] { width: 5rem; padding: .25rem; }
    .inline input[type=number] { width: 5.5rem; }
    .inline > .notice { flex-basis: 100%; }
    .inline .field:has(.error) { flex-basis: 100%; }
    .grow .field { flex: 1; }
    .check { display: flex; align-items: center; gap: .5rem; font-size: 1rem; font-weight: 400; }
    [aria-invalid] { border-color: var(--bad); }
    .error { color: var(--bad); font-size: .875rem; }
    .button { display: inline-flex; align-items: center; justify-content: center; min-height: 2.75rem;
      padding: .5rem 1.1rem;
      border: 1px solid var(--edge); border-radius: var(--radius-button); background: var(--surface);
      color: var(--text); font: inherit; font-weight: 600; text-decoration: none; cursor: pointer; }
    .stack > .button { align-self: start; }
    .button:hover { filter: brightness(.95); }
    .button:disabled { opacity: .55; cursor: not-allowed; }
    .button.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
    .button.danger { border-color: var(--bad); color: var(--bad); }
    .button.link { padding-inline: .4rem; border: 0; background: none; color: var(--link); font-weight: 400;
      text-decoration: underline; }
    .button.wide { width: 100%; }
    .button.small { min-height: 2.25rem; padding: .25rem .75rem; font-size: .875rem; }
    .choice { display: flex; align-items: center; gap: .75rem; width: 100%; padding: .8rem 1rem;
      border: 1px solid var(--edge);
      border-radius: var(--radius-small); background: var(--surface); color: inherit; font: inherit;
        text-align: left; cursor: pointer; }
    .choice .number { margin-left: auto; }
    .choice[aria-pressed=true], .choice:has(:checked) { border-color: var(--link); box-shadow: 0 0 0 1px var(--link);
      background: color-mix(in oklab, var(--accent) 9%, var(--surface)); }
    .choices { display: grid; gap: .5rem; }
    form:has([name=pickup][value=true]:checked) .unless-picked-up,
    form:has([name=pickup][value=false]:checked) .if-picked-up { display: none; }
    .spread td label:not(.check) { position: absolute; width: 1px; height: 1px; overflow: hidden;
      clip-path: inset(50%); }
    .spread td { position: relative; }
    .spread td input[type=text] { width: 7rem; min-height: 2.25rem; text-align: right; }
    .spread td .error { max-width: 14rem; white-space: normal; }
    form:has([name=pickupLocation]:checked:not([value=""])) .unless-collected,
    form:has([name=pickupLocation][value=""]:checked) .if-collected { display: none; }
    .slip + .slip { break-before: page; }
    @media print { .top, .skip, .unprinted { display: none; } .admin { display: block; } .slip { border: 0; } }
    summary { cursor: pointer; font-weight: 600; }
    details[open] > summary { margin-bottom: var(--gap); }
    """

  static let components: String = """
    .card { padding: 1.25rem; border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface); }
    .notice, .badge { --tone: var(--muted); background: color-mix(in oklab, var(--tone) 12%, var(--surface)); }
    .good { --tone: var(--good); } .warn { --tone: var(--warn); } .bad { --tone: var(--bad); }
    .notice { padding: .75rem 1rem; border-radius: var(--radius-small); white-space: pre-line; }
    .notice.good, .notice.bad, .badge { color: var(--tone); }
    .badge { display: inline-block; padding: .1rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600;
      white-space: nowrap; }
    .empty { display: grid; justify-items: center; gap: .75rem; padding: 3.5rem 1rem; text-align: center; }
    .empty p { max-width: 32rem; color: var(--muted); }
    .more { text-align: center; }
    .table { overflow-x: auto; border: 1px solid var(--line); border-radius: var(--radius);
      background: var(--surface); }
    .card .table { border: 0; border-radius: 0; }
    .table table { width: 100%; border-collapse: collapse; font-size: .925rem; }
    .table th, .table td { padding: .65rem .85rem; white-space: nowrap; }
    .table th:not(.number) { text-align: left; }
    .table th { color: var(--muted); font-size: .8rem; font-weight: 600; }
    .table td { border-top: 1px solid var(--line); }
    .card .table :is(th, td):first-child { padding-left: 0; }
    .lines { display: grid; gap: var(--gap); padding: 0; list-style: none; }
    .lines li { display: grid; grid-template-columns: 4.5rem minmax(0, 1fr) auto; gap: .5rem var(--gap); }
    .lines li + li { padding-top: var(--gap); border-top: 1px solid var(--line); }
    .lines img, .thumb { border-radius: var(--radius-small); background: var(--sunken); object-fit: cover; }
    .lines strong a { color: inherit; text-decoration: none; }
    .lines .controls { grid-column: 1 / -1; display: grid; justify-items: start; gap: .5rem; }
    @media (min-width: 30rem) { .lines .controls { grid-column: 2 / -1; } }
    .totals { display: grid; gap: .4rem; }
    .totals div { display: flex; justify-content: space-between; gap: var(--gap); }
    .totals dd { font-variant-numeric: tabular-nums; white-space: nowrap; }
    .totals .saving { font-size: 1rem; }
    .totals .total { margin-top: .35rem; padding-top: .75rem; border-top: 1px solid var(--line); font-size: 1.15rem;
      font-weight: 700; }
    .lines + .totals { padding-top: var(--gap); border-top: 1px solid var(--line); }
    .figure { font-size: 1.6rem; font-weight: 700; letter-spacing: -.02em; }
    .timeline { display: grid; gap: .75rem; padding: 0 0 0 1rem; border-left: 2px solid var(--line); list-style: none; }
    .chart rect { fill: var(--link); } .chart line { stroke: var(--line); } .chart text { fill: var(--muted);
      font-size: 12px; }
    """
}
