f=1
for i in range(1,21):
  f=f*i
  print(str(i)+"! = "+str(f))
