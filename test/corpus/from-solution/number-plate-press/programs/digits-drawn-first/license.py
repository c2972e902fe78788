from random import randint

nums = str(randint(0,9999)).zfill(4)
lets = []
while len(lets) < 3:
  lets.append(chr(randint(65,90)))
print(lets)
print("Welcome to the DMV")
print("your plate is: " + lets[0]+lets[1]+lets[2] + "-" + nums)
