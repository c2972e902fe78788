print("Kilograms    Pounds")
print("-------------------")
for k in range(5,60,5):
  print("%9d %9.2f" % (k, k*2.2046))
