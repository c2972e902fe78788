#include<stdio.h>
#include<string.h>
char words[25][125];
int main()
{
char str[150];
int i,j,k=0,n=0;
printf("Input the string : ");
fgets(str,sizeof str,stdin);
for(i=0;i<=strlen(str);i++){
  char c=str[i];
  if(c>='A'&&c<='Z') c=c+32;
  if(c>='a'&&c<='z') words[n][k++]=c;
  else if(k>0){n++;k=0;}
}
printf("Total number of words in the string is : %d\n",n);
for(i=0;i<n;i++){
  int cnt=0,later=0;
  for(j=0;j<n;j++)
    if(!strcmp(words[i],words[j])){ cnt++; if(j>i) later=1; }
  if(!later) printf("Frequency of %s is : %d\n",words[i],cnt);
}
}
