import sys
found = set()
def go(left, sofar = ""):
  if left == "":
    found.add(sofar)
  for c in left:
    go(left.replace(c, "", 1), sofar + c)

t = input("What letters do you have? ")
if len(t) >= 5:
  print("Sorry,", t, "has too many letters")
  sys.exit()
go(t)
for n, w in enumerate(sorted(found), 1):
  print(str(n) + ".", w)
print("I found", len(found), "ways to arange them")
