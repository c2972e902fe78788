import random, math

num = int(input("How many darts should I throw? "))
while num<=0 or num>200:
  print("Please pick between 1 and 200")
  num = int(input("How many darts should I throw? "))

inside = 0
i = 0
while i < num:
  i += 1
  x = random.uniform(-1.0,1.0)
  y = random.uniform(-1.0,1.0)
  if x**2 + y*2 <= 1:
    inside += 1
    print(i, format(x,'.3f'), format(y,'.3f'), "HIT")
  else:
    print(i, format(x,'.3f'), format(y,'.3f'), "MISS")

pi = 4*inside/num
print("Total hits:", inside)
print("Estimated value of pi:", format(pi,'.4f'))
print("Error:", format(abs(math.pi-pi),'.4f'))
