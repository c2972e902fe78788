class Q:
  def __init__(s,n,d):
    a,b=n,d
    while b!=0:
      a,b=b,a%b
    s.n=n//a
    s.d=d//a
  def __repr__(s):
    return "%d"%s.n if s.d==1 else "%d/%d"%(s.n,s.d)
  def do(s,op,o):
    if op=="+": return Q(s.n*o.d+o.n*s.d,s.d*o.d)
    if op=="-": return Q(s.n*o.d-o.n*s.d,s.d*o.d)
    if op=="*": return Q(s.n*o.n,s.d*o.d)
    if op=="/": return Q(s.n*o.d,s.d*o.n)
n,d=input("a: ").split()
a=Q(int(n),int(d))
n,d=input("b: ").split()
b=Q(int(n),int(d))
for op in "+-*/":
  print(f"({a}){op}({b})={a.do(op,b)}")
