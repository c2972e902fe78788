#include <stdio.h>
#include <stdlib.h>

int main()
{
    int ch,n,w,h,i,j;
    while(1)
    {
        printf("\n********** MENU **********\n");
        printf(" 1.Solid Square\n 2.Hollow Rectangle\n 3.Right Triangle\n 4.Exit\n");
        printf("**************************\n");
        printf("Enter ur choice : ");
        scanf("%d",&ch);
        switch(ch)
        {
            case 1: printf("Enter side : ");
                    scanf("%d",&n);
                    for(i=1;i<=n;i++)
                    {
                        for(j=1;j<=n;j++)
                        printf("*");
                        printf("\n");
                    }
                    break;
            case 2: printf("Enter width : ");
                    scanf("%d",&w);
                    printf("Enter height : ");
                    scanf("%d",&h);
                    for(i=1;i<=h;i++)
                    {
                        for(j=1;j<=w;j++)
                        {
                        if(i==1||i==h||j==1||j==w) printf("*");
                        else printf(" ");
                        }
                        printf("\n");
                    }
                    break;
            case 3: printf("Enter height : ");
                    scanf("%d",&n);
                    for(i=1;i<=n;i++)
                    {
                        for(j=1;j<=i;j++)
                        printf("*");
                        printf("\n");
                    }
                    break;
            case 4: exit(0);
            default: printf("Wrong choice!!!\n");
        }
    }
}
