import random
print(r'''
   (__)              (\__/)
   (oo)  COWS  n     ( oo )
  /-\/-\    BULLS     \__/
''')
print("Mooo!! 🐮 crack the farmers secret code")
print("🐂 = right spot     🐄 = wrong spot\n")
secret=[]
while len(secret)<4:
  n=random.randint(1,6)
  if n not in secret:
    secret.append(n)
lives=8
while True:
  print("❤️ "*lives)
  g=[int(x) for x in input("Whats ur guess?\n")]
  if len(g)!=4:
    print("🙄 it has to be 4 numbers")
  elif len(set(g))<4:
    print("🙄 no doubles allowed")
  elif g==secret:
    print("🎉🎉 YOU GOT IT in",9-lives,"trys 🎉🎉")
    break
  else:
    cow=0
    bull=0
    for i in range(0,4):
      if g[i]==secret[i]: bull=bull+1
      elif g[i] in secret: cow=cow+1
    print(cow,"cows 🐄 ",bull,"bulls 🐂")
    lives-=1
    if lives==0:
      print("The code was",secret)
      print("u lost 😭")
      break
