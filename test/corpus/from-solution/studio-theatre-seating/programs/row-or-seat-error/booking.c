#include <stdio.h>
char s[4][7]={"######","######","######","######"};
void chart(){
    int i;
    printf("   123456\n");
    for(i=0;i<4;i++) printf("%d  %s\n",i+1,s[i]);
}
int main()
{
    int ch,r,c,sold=0,left=24,amt=0;
    printf("THEATRE BOOKING SYSTEM\n1.Display\n2.Book\n3.Report\n4.Exit\n");
    while(1)
    {
        printf("\nEnter choice : ");
        scanf("%d",&ch);
        if(ch==4) break;
        if(ch==1) chart();
        else if(ch==2){
            printf("Row no : ");
            scanf("%d",&r);
            printf("Seat no : ");
            scanf("%d",&c);
            if(r<1||r>4) printf("Row does not exist\n");
            else if(c<1||c>6) printf("Seat does not exist\n");
            else if(s[r-1][c-1]=='*') printf("Seat is alredy booked\n");
            else if(r==1||r==2){
                s[r-1][c-1]='*'; sold++; left--; amt+=15;
                printf("Booked. Price = $15\n");
                chart();
            }
            else{
                s[r-1][c-1]='*'; sold++; left--; amt+=10;
                printf("Booked. Price = $10\n");
                chart();
            }
        }
        else if(ch==3) printf("Sold = %d\nLeft = %d\nAmount = $%d\n",sold,left,amt);
        else printf("Wrong choice\n");
    }
    return 0;
}
