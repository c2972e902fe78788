legs=int(input("how many legs was the trip? "))
while legs<1 or legs>6:
  print("has to be 1 to 6")
  legs=int(input("how many legs was the trip? "))
price=float(input("gas price? $"))
m=[]
g=[]
mpg=[]
for i in range(legs):
  m.append(int(input("miles? ")))
  x=float(input("gallons? "))
  while x<=0:
    print("thats impossible")
    x=float(input("gallons? "))
  g.append(x)
  mpg.append(m[i]/x)
print(m)
print("leg\tmiles\tgal\tmpg\tcost\trating")
for i in range(legs):
  if mpg[i]>=30:
    r="good"
  elif mpg[i]>=20:
    r="fair"
  else:
    r="poor"
  print(i+1,m[i],"%.2f"%g[i],"%.1f"%mpg[i],"$%.2f"%(g[i]*price),r,sep="\t")
print("you drove",sum(m),"miles on","%.2f"%sum(g),"gallons and it cost","$%.2f"%(sum(g)*price))
print("overall milage","%.1f"%(sum(m)/sum(g)))
print("leg",mpg.index(max(mpg))+1,"was the best")
