print("Welcome to the change maker")
print()
x=int(input("cents = "))
if x<0:
  print("thats not a valid amount")
if x==0:
  print("Nothing to pay, no change")
if x>0:
  a=int(x/100)
  b=int(x%100/25)
  c=int(x%25/10)
  d=int(x%25%10/5)
  e=x%5
  #print(a,b,c,d,e)
  if a==1: print("You get 1 dollar.")
  if a>=2: print("You get",a,"dollars.")
  if b==1: print("You get 1 quarter.")
  if b>=2: print("You get",b,"quarters.")
  if c==1: print("You get 1 dime.")
  if c>=2: print("You get",c,"dimes.")
  if d==1: print("You get 1 nickel.")
  if d>=2: print("You get",d,"nickels.")
  if e==1: print("You get 1 penny.")
  if e>=2: print("You get",e,"pennies.")
