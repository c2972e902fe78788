import random
points=0
op=int(input("Enter 1 to add, 2 to subtract: "))
while op not in (1,2):
  op=int(input("Invalid. Enter 1 to add, 2 to subtract: "))
q=int(input("How many problems do you want: "))
while q<1 or q>5:
  q=int(input("Invalid. Pick from 1-5: "))

for x in range(0,q):
  a=int(random.random()*10)
  b=int(random.random()*10)
  if op==1:
    real=a+b
    print("What is",a,"+",b,"?")
  else:
    real=max(a,b)-min(a,b)
    print("What is",max(a,b),"-",min(a,b),"?")
  user=int(input())
  if user!=real:
    print("Wrong, have another try")
    user=int(input())
  if user==real:
    print("Correct!!")
    points=points+2
  else:
    print("Wrong, the answer is",real)
print("You got",points,"out of",q*2,"points")
