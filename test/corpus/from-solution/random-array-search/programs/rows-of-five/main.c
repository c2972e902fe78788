#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int a[20],n,i,s,pos,big,small;
    srand(time(NULL));
    printf("Enter the number of elements\n");
    scanf("%d",&n);
    for(i=0;i<n;i++)
        a[i]=rand()%30+1;
    printf("\nElements are :\n");
    for(i=0;i<n;i++){
        printf("%4d",a[i]);
        if((i+1)%5==0) printf("\n");
    }
    printf("\n");
    do{
        printf("Enter element to be searched , 0 to exit\n");
        scanf("%d",&s);
        if(s!=0){
            pos=-1;
            for(i=n-1;i>=0;i--)
                if(a[i]==s) pos=i;
            if(pos==-1) printf("Element %d is not present\n",s);
            else printf("Element %d is present at index %d\n",s,pos);
        }
    }while(s!=0);
    big=small=a[0];
    for(i=1;i<n;i++){
        if(a[i]>big) big=a[i];
        if(a[i]<small) small=a[i];
    }
    printf("Smallest element =%d\n",small);
    printf("Biggest element =%d",big);
    return 0;
}
