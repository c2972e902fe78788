import random
n=int(input("how many problems do you want "))
qs=[]
for i in range(n):
  nums=[random.randrange(1,10),random.randrange(1,10)]
  o=["+","-","*"][random.randint(0,2)]
  if o=="-":
    nums.sort(reverse=True)
  qs.append(str(nums[0])+" "+o+" "+str(nums[1]))
good=0
for q in qs:
  print(q)
  a=int(input("answer: "))
  if a==eval(q):
    good=good+1
    print("correct :)")
  else:
    print("incorrect :( the correct answer is",eval(q))
  print("score so far:",good)
print("quiz over")
print("you got",good,"correct")
print("thats",round(good/n*100,1),"percent")
