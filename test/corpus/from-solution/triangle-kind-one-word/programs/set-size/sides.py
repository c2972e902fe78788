nums = list(map(int, input("sides: ").split()))
big = max(nums)
if big >= sum(nums) - big:
  print("Impossible")
else:
  n = len(set(nums))
  if n == 1: print("Equilateral")
  if n == 2: print("Isosceles")
  if n == 3: print("Scalene")
