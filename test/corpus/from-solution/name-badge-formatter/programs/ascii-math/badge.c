#include <stdio.h>

int main()
{
    char f[30],m[30],l[30];
    int i;
    printf("First : "); scanf("%s",f);
    printf("Middle : "); scanf("%s",m);
    printf("Last : "); scanf("%s",l);

    for(i=0;f[i]!='\0';i++) if(f[i]>=65&&f[i]<=90) f[i]=f[i]+32;
    for(i=0;m[i]!='\0';i++) if(m[i]>=65&&m[i]<=90) m[i]=m[i]+32;
    for(i=0;l[i]!='\0';i++) if(l[i]>=65&&l[i]<=90) l[i]=l[i]+32;

    printf("\nUsername\t%c%.5s\n",f[0],l);
    f[0]-=32;
    l[0]-=32;
    printf("Directory\t%s, %s",l,f);
    if(m[0]!='-') printf(" %c.",m[0]-32);
    printf("\nInitials\t%c.",f[0]);
    if(m[0]!='-') printf("%c.",m[0]-32);
    printf("%c.",l[0]);
    return 0;
}
