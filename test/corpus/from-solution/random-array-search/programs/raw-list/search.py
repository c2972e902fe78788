from random import *
size=int(input("enter size of list:"))
l=[randrange(1,31) for i in range(size)]
print(l)
while True:
  print("what number do you want to find (0 = quit)")
  x=int(input())
  if x==0:
    break
  if l.count(x)>0:
    print("its at index ",l.index(x))
  else:
    print("not in the list")
print("min is ",min(l)," and max is ",max(l))
