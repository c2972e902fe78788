abc="abcdefghijklmnopqrstuvwxyz0123456789"
codes=".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.".split()
n=0
out=[]
for w in input("message> ").lower().split():
  l=[]
  for c in w:
    try:
      l.append(codes[abc.index(c)])
      n=n+len(l[-1])
    except ValueError:
      l.append("?")
  out.append(" ".join(l))
print("number of signals =",n)
print("translation ="," / ".join(out))
