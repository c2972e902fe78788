#include<stdio.h>
int main()
{
    int n,r,c,d;
    char s[10];
    printf("Enter n:");
    scanf("%d",&n);
    printf("Enter symbol:");
    scanf("%s",s);
    printf("\n");
    for(r=0;r<2*n-1;r++)
    {
        if(r<n) d=r;
        else d=2*n-2-r;
        for(c=0;c<2*n-1;c++)
        {
            if(c>=d && c<=2*n-2-d && (c-d)%2==0)
            printf("%c",s[0]);
            else
            printf(" ");
        }
        printf("\n");
    }
    //getch();
    return 0;
}
