from random import *
def play(r,t):
  p=int(input("pick:"))
  if p<10 or p>99:
    print("bad pick")
    return play(r,t)
  n=randint(10,99)
  if p==n: w=5000
  elif sorted(str(p))==sorted(str(n)): w=1500
  elif set(str(p))&set(str(n)): w=200
  else: w=0
  if w: print("number was",n,", win $",w)
  else: print("number was",n,", no win")
  if input("again?")=="y": play(r+1,t+w)
  else: print("rounds",r+1,"total $",t+w)
play(0,0)
