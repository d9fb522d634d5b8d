// A function for each kind of block. Their spare lines are drawn by `section`.
#import "style.typ": *
#import "notes.typ": paragraph

#let tiles(it, accent) = {
  if it.title != "" { block(sticky: true, below: 0.3em, text(0.88em, style: "italic", fill: grey, it.title)) }
  let noted = it.values.any(value => value.note != "" or value.house)
  let tile(value) = {
    caps(value.label, size: 0.9em, fill: accent)
    linebreak()
    if value.shown == "" { box(height: 1.7em) } else { text(1.75em, weight: "bold", value.shown) }
    if noted {
      linebreak()
      text(0.8em, fill: grey, value.note + sym.space.nobreak)
      house(value.house)
    }
  }
  set par(leading: 0.4em)
  grid(
    columns: (1fr,) * it.across,
    gutter: 0.45em,
    align: center,
    ..it.values.map(value => block(
      width: 100%,
      breakable: false,
      inset: (x: 0.2em, y: 0.5em),
      radius: 0.35em,
      stroke: 0.6pt + accent,
      tile(value),
    )),
  )
}

#let listed(it, accent) = {
  if it.title != "" { block(sticky: true, text(0.88em, style: "italic", fill: grey, it.title)) }
  let row(value) = (
    value.label + house(value.house) + if value.note != "" { aside("  " + value.note) },
    text(weight: "bold", value.shown),
  )
  grid(
    columns: (1fr, auto),
    align: (left, right),
    inset: (y: if it.values.all(value => value.shown == "") { 0.5em } else { 0.38em }),
    stroke: (bottom: hair),
    ..it.values.map(row).flatten(),
  )
}

#let widths(it) = it.lengths.slice(1).map(length => calc.clamp(length * 0.5, 4, 9) * 1em + 0.8em)

#let dividers(it) = {
  let all = widths(it)
  range(all.len()).map(n => 100% - all.slice(n).sum())
}

#let rows(it, accent) = {
  let across = it.columns.len()
  let layout = (columns: (1fr, ..widths(it)), align: (left,) + (center,) * (across - 1), inset: (y: 0.38em))
  let cells(line) = {
    let drawn = line.cells.zip(line.numbers).map(((cell, number)) => if number { text(weight: "bold", cell) } else { cell })
    drawn.at(0) = text(weight: "semibold", line.cells.first()) + house(line.house)
    drawn
    if line.note != "" { (grid.cell(colspan: across, inset: (top: 0pt), aside(line.note)),) }
  }
  // A line keeps its note with it, unless together they might not fit in a column.
  let tall(line) = "\n" in line.note or (line.cells.join() + line.note).len() > 400
  let whole(line) = (
    grid.cell(colspan: across, inset: 0pt, breakable: tall(line), grid(..layout, ..cells(line))),
    grid.hline(stroke: hair),
  )
  grid(
    ..layout,
    grid.header(..it.columns.map(label => caps(label, size: 0.85em, fill: grey)), grid.hline(stroke: hair)),
    ..it.lines.map(whole).flatten(),
  )
}

#let square(x, y, side, crossed) = {
  (curve.move((x, y)), curve.line((x + side, y)), curve.line((x + side, y + side)), curve.line((x, y + side)), curve.close(mode: "straight"))
  if crossed {
    (curve.move((x, y)), curve.line((x + side, y + side)), curve.move((x + side, y)), curve.line((x, y + side)))
  }
}

// In fives, ten to a row, and crossed off from the end.
#let ticks(count, lost) = {
  let (side, step, across) = (0.92em, 1.12em, 10)
  let squares = range(count).map(n => {
    let at = calc.rem(n, across)
    square(at * step + calc.quo(at, 5) * 0.35em, calc.quo(n, across) * step, side, n >= count - lost)
  })
  block(width: 100%, height: calc.quo(count - 1, across) * step + side, place(curve(stroke: pencil, ..squares.flatten())))
}

#let pool(it, accent) = {
  let room = if it.boxes > 0 { ticks(it.boxes, it.lost) } else {
    block(width: 100%, height: 2.1em, radius: 0.3em, stroke: pencil, inset: (x: 0.5em), align(horizon, it.current))
  }
  let remark = (if it.boxes > 0 and it.current != "" { it.current + " now" }, it.note).filter(each => each not in (none, ""))
  let name = text(weight: "semibold", it.label) + house(it.house)
  let most = if it.shown == "" { box(width: 2em, height: 1.2em, stroke: (bottom: pencil)) } else {
    text(1.25em, weight: "bold", it.shown)
  }
  block(breakable: false, spacing: 0.6em, grid(
    columns: (1fr, auto, 11.35em),
    column-gutter: (0.3em, 0.6em),
    align: horizon,
    name + if remark != () { linebreak() + aside(remark.join(" · ")) }, most, room,
  ))
}

#let track(it, accent) = block(breakable: false, above: 0.7em, grid(
  columns: (1fr,) * it.stages.len(),
  align: center,
  row-gutter: 0.45em,
  ..range(it.stages.len()).map(n => {
    let joint = 0.6pt + accent
    if n > 0 { place(horizon + left, line(length: 50% - 0.6em, stroke: joint)) }
    if n < it.stages.len() - 1 { place(horizon + right, line(length: 50% - 0.6em, stroke: joint)) }
    // The first stage is left open, so that the mark need not be rubbed out at the first blow.
    circle(radius: 0.6em, stroke: joint, fill: if n > 0 and n == it.position { accent })
  }),
  ..it.stages.enumerate().map(((n, stage)) => text(weight: if n == it.position { "bold" } else { "regular" }, stage.first())),
  ..it.stages.map(stage => aside(stage.last())),
))

#let prose(it, accent) = for entry in it.entries {
  let title = text(weight: "bold", entry.title) + house(entry.house)
  let tag = text(style: if entry.text == "" { "normal" } else { "italic" }, fill: accent, entry.tag)
  if entry.paragraphs != () {
    if entry.title != "" { block(sticky: true, title + " " + tag) }
    for each in entry.paragraphs { paragraph(each, accent) }
  } else if entry.text == "" {
    block(width: 100%, above: 0pt, below: 0pt, inset: (top: 0.75em, bottom: 0.35em), stroke: (bottom: hair), title + h(0.5em) + " " + tag)
  } else if leftward(entry.text) {
    block(above: 0.65em, sticky: true, title + " " + tag)
    block(width: 100%, text(dir: rtl, par(entry.text)))
  } else {
    block(above: 0.65em, par(hanging-indent: 0.9em, title + if entry.tag != "" { " " + tag } + sym.space.en + entry.text))
  }
}

#let hint(it, accent) = block(above: 0.6em, text(0.88em, style: "italic", fill: grey, it.text) + house(it.house))

#let kinds = (tiles: tiles, list: listed, table: rows, pool: pool, track: track, prose: prose, hint: hint)

// `spare` says how many lines to rule under each block.
#let section(it, accent, spare) = {
  heading(level: 2, it.title)
  for (each, lines) in it.blocks.zip(spare) {
    kinds.at(each.kind)(each, accent)
    ruled(lines, dividers: if each.kind == "table" { dividers(each) } else { () })
  }
}
