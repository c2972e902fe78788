import random, string
a = ''.join(random.choices(string.ascii_uppercase, k=3))
b = ''.join(random.choices(string.digits, k=4))
print(a,b)
