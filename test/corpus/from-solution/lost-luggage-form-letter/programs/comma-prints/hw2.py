#homework 2
n=input("whats the passengers name? ")
c=input("what color is the bag? ")
place=input("where did it end up? ")
d=int(input("how many days late? "))
while d<=0:
  print("that cant be right")
  d=int(input("how many days late? "))
f=float(input("how much was the fee? "))
print("Dear",n,",")
if c[0]=="a" or c[0]=="e" or c[0]=="i" or c[0]=="o" or c[0]=="u":
  print("We are sorry that we lost your bag. We have found an",c,"bag in",place,".")
else:
  print("We are sorry that we lost your bag. We have found a",c,"bag in",place,".")
if d==1:
  print("It will reach you 1 day late.")
else:
  print("It will reach you",d,"days late.")
if d>8:
  print("We owe you $","%.2f"%(f+100))
else:
  print("We owe you $","%.2f"%(f+d*12.5))
print("We hope you get to see",place,"too someday,",n)
