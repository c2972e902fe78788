import random
wordlist = ['brick','crane','least','mound','plant','shore']
word = wordlist[random.randrange(0,len(wordlist))]
print('the word is one of these',wordlist)

def turn(n):
   if n>4:
      print('the answer :',word)
      print('no more trys , you loose')
      return
   g=input('try '+str(n)+' : ')
   if len(g)!=5:
      print('thats',len(g),'letters not 5')
      turn(n)
   elif g==word:
      print('correct!!! trys it took you :',n)
   else:
      hints=[]
      for i in range(len(g)):
         if g[i]==word[i]:
            hints.append('green')
         elif word.count(g[i])>0:
            hints.append('yellow')
         else:
            hints.append('grey')
      print(list(g))
      print(hints)
      turn(n+1)
turn(1)
