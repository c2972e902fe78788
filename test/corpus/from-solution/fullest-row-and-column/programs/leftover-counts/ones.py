from random import choice

def biggest(counts):
    where = 0
    for i in range(len(counts)):
        if counts[i] > counts[where]:
            where = i
    return where

numRows=int(input('How many rows do you want: '))
numCols=int(input('How many columns do you want: '))
table=[]
for i in range(numRows):
    temp=[]
    for j in range(numCols):
        temp.append(choice('01'))
    table.append(temp)
    print(' '.join(temp))

rc=[]
for t in table:
    rc.append(t.count('1'))
cc=[0]*numCols
for t in table:
    for j in range(numCols):
        if t[j]=='1':
            cc[j]+=1
print('row counts',rc)   # testing
print('col counts',cc)
print('Total number of ones: '+str(sum(rc)))
print('Fullest row is '+str(biggest(rc))+' with '+str(max(rc))+' ones')
print('Fullest column is '+str(biggest(cc))+' with '+str(max(cc))+' ones')
