#include <stdio.h>
#include <string.h>
int main()
{
    char a[100];
    int i=0,j,len=0,n;
    printf("Enter a string : ");
    scanf("%s",a);
    n=strlen(a);
    printf("Run length code is ");
    while(i<n)
    {
        for(j=i;a[j]==a[i];j++);
        printf("%c%d",a[i],j-i);
        if(j-i>9) len+=3; else len+=2;
        i=j;
    }
    if(len<n) printf("\nIt got shorter");
    else if(len>n) printf("\nIt got longer");
    else printf("\nIt stayed the same");
    return 0;
}
