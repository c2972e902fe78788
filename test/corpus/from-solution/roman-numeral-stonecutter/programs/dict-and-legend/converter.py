# roman numerals lab
table = {1000:'M',900:'CM',500:'D',400:'CD',100:'C',90:'XC',50:'L',40:'XL',10:'X',9:'IX',5:'V',4:'IV',1:'I'}

def convert(n):
  ans = ''
  for k in table:
    ans += table[k] * (n // k)
    n = n % k
  return ans

print("Welcome stonecutter!")
print("Remember: I=1 V=5 X=10 L=50 C=100 D=500 M=1000")
while True:
  try:
    n = int(input("Type a number, 0 quits > "))
  except ValueError:
    print("numbers only")
    continue
  if n == 0:
    print("bye")
    break
  elif n not in range(1,4000):
    print("Out of range, try agian")
  else:
    print(f"{convert(n)} is how the Romans wrote {n}.")
