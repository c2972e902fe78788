n=int(input("enter n:"))
while n<=0:
  print("invalid")
  n=int(input("enter n:"))
i=1
c=0
while i<=n:
  if i%15==0:
    print("FizzBuzz")
    c=c+1
  elif i%5==0:
    print("Buzz")
    c=c+1
  elif i%3==0:
    print("Fizz")
    c=c+1
  else:
    print(i)
  i=i+1
print(c,"numbers got replaced")
