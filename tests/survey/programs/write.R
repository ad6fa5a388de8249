# Has R write samples. See ../programs.js for what comes and goes.

options(max.print = 1e6)

shown <- function(value) paste0(capture.output(value), "\n", collapse = "")
counted <- function(s) table(s$sides)

forms <- list(
  "R write.csv" = function(s) shown(write.csv(s$frame)),
  "R write.csv2" = function(s) shown(write.csv2(s$frame, row.names = FALSE)),
  "R write.table" = function(s) shown(write.table(s$frame, qmethod = "double")),
  "R print of a data frame" = function(s) shown(s$frame),
  "R print of vectors" = function(s) sapply(s$sides, shown),
  "R print of factors" = function(s) sapply(s$sides, function(side) shown(factor(side))),
  "R dput of vectors" = function(s) sapply(s$sides, function(side) shown(dput(side))),
  "R table" = function(s) shown(counted(s)),
  "R table, predictions in rows" = function(s) shown(t(counted(s))),
  "R table with margins" = function(s) shown(addmargins(counted(s))),
  "R table as a data frame" = function(s) shown(as.data.frame(counted(s))),
  "R table, write.csv" = function(s) shown(write.csv(counted(s)))
)

case_of <- function(given) {
  frame <- data.frame(given$columns, check.names = FALSE)
  form <- names(forms)[given$seed %% length(forms) + 1]
  inputs <- forms[[form]](list(frame = frame, sides = frame[given$names]))
  list(form = form, inputs = lapply(unname(inputs), jsonlite::base64_enc))
}

samples <- jsonlite::fromJSON(file("stdin"), simplifyDataFrame = FALSE)
cat(jsonlite::toJSON(lapply(samples, case_of), auto_unbox = TRUE))
