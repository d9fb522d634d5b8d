// Shares out a page: spare lines grow to level the columns, or give way to keep to one page.
#import "style.typ": *
#import "blocks.typ": section

#let gutter = 16pt
#let between = 1.15em
#let foot-lines = 2.3
// Tried in turn: the most spare lines under a block, and the smallest that the type may become.
#let squeezes = (
  (most: 9, scale: 1),
  (most: 2, scale: 0.96),
  (most: 1, scale: 0.86),
  (most: 0, scale: 0.8),
)

#let asked(column) = column.map(each => each.blocks.map(block => block.at("spare", default: 0)))
#let capped(spare, most) = spare.map(lines => lines.map(count => calc.min(count, most)))
#let counted(spare) = spare.flatten().sum(default: 0)

// Deals `extra` lines round the blocks that take any.
#let dealt(column, spare, extra) = {
  let takers = ()
  for (s, lines) in asked(column).enumerate() {
    for (b, count) in lines.enumerate() { if count > 0 { takers.push((s, b)) } }
  }
  for (n, (s, b)) in takers.enumerate() {
    spare.at(s).at(b) += calc.quo(extra + takers.len() - 1 - n, takers.len())
  }
  spare
}

#let drawn(column, accent, spare) = {
  for (each, lines) in column.zip(spare) { section(each, accent, lines) }
}

// The sections, of which the last band is followed by ruled lines to the foot of the page.
// Needs context. `room` is the size of the page within its margins.
#let fitted(top, bands, accent, room, blank) = {
  let (line, space) = (ruling.to-absolute(), between.to-absolute())
  // The foot of the page is ruled anyway, and a spare line must not begin a page.
  bands.last().last().last().blocks.last().spare = 0

  let bare = bands.map(band => band.map(column => {
    let width = (room.width - gutter * (band.len() - 1)) / band.len()
    measure(drawn(column, accent, capped(asked(column), 0)), width: width).height
  }))
  let heights(most) = bands.zip(bare).map(((band, bare)) => band.zip(bare).map(((column, height)) => (
    height + counted(capped(asked(column), most)) * line
  )))
  let fixed = measure(top, width: room.width).height + space * bands.len() + foot-lines * line
  let needed(most) = fixed + heights(most).map(band => calc.max(..band)).sum()

  let fit = squeezes.find(((most, scale)) => needed(most) * scale <= room.height)
  let most = if fit == none { squeezes.first().most } else { fit.most }
  let slack = calc.max(0pt, room.height - needed(most))
  let grows(band) = if blank { counted(band.map(asked)) > 0 } else {
    band.len() > 1 and band.all(column => counted(asked(column)) > 0)
  }
  let share = slack * if blank { 0.8 } else { 0.35 } / calc.max(1, bands.filter(grows).len())

  set text(size: if fit == none { 1em } else { calc.min(1, room.height / needed(most)) * 1em })
  top
  for (band, heights) in bands.zip(heights(most)) {
    let level = calc.max(..heights) + if grows(band) { share } else { 0pt }
    let sides = band.zip(heights).map(((column, height)) => {
      let extra = if fit == none { 0 } else { calc.floor((level - height) / line) }
      drawn(column, accent, dealt(column, capped(asked(column), most), extra))
      if counted(asked(column)) == 0 { ruled(extra) }
    })
    if band.len() == 1 { sides.first() } else if fit == none and level > room.height {
      // Side by side, one long list would leave half of each later page empty.
      block(above: between, columns(2, gutter: gutter, sides.join()))
    } else {
      block(above: between, grid(columns: (1fr, 1fr), column-gutter: gutter, ..sides))
    }
  }
  block(above: 0pt, width: 100%, height: 1fr, layout(size => (
    ruled(calc.floor(size.height / ruling.to-absolute()))
  )))
}
