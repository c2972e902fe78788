#include <stdio.h>
#include <string.h>
#include <ctype.h>
int main()
{
  char s[200], ans[20];
  do{
    int i=0,j,flag=1;
    printf("Enter string : ");
    fgets(s,200,stdin);
    j=strlen(s)-1;
    while(i<j){
      if(!isalnum(s[i])) i++;
      else if(!isalnum(s[j])) j--;
      else { if(toupper(s[i])!=toupper(s[j])) flag=0;
        i++; j--; }
    }
    if(flag) printf("YES\n"); else printf("NO\n");
    printf("continue (y/n) : ");
    fgets(ans,20,stdin);
  }while(ans[0]=='y');
  return 0;
}
