def add(x,y):
  return x+y
def sub(x,y):
  return x-y
def mul(x,y):
  return x*y
def div(x,y):
  return x/y

while True:
  n1=float(input("num 1:"))
  o=input("operation :")
  n2=float(input("num 2:"))
  try:
    if o=="+": ans=add(n1,n2)
    elif o=="-": ans=sub(n1,n2)
    elif o=="*": ans=mul(n1,n2)
    else: ans=div(n1,n2)
    print(n1,o,n2,"=",ans)
  except ZeroDivisionError:
    print("no dividing by 0 !!")
  if input("again?(y/n)")!="y":
    break
