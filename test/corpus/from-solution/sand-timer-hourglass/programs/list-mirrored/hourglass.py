# Homework 5
# makes the top and then flips it

print("Hourglass maker")
print("---------------")
size = int(input("Pick a number 1-9\n"))
symbol = input("Now pick a symbol\n")

rows = []
for i in range(size):
  line = ""
  for j in range(i):
    line += " "
  for j in range(size - i):
    line += symbol + " "
  rows.append(line.rstrip())

for r in rows:
  print(r)
rows.pop()
rows.reverse()
for r in rows:
  print(r)

print("")
print("your hourglass has", size*2-1, "rows")
