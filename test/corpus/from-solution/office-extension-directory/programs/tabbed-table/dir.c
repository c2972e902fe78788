#include<stdio.h>
#include<string.h>
struct contact
{
    char name[30];
    char dept[30];
    int ext;
}c[50],t;
int n=0;
int look(char s[])
{
    int i;
    for(i=0;i<n;i++)
        if(strcmp(c[i].name,s)==0) return i;
    return -1;
}
int main()
{
    int ch,i,p;
    while(1)
    {
        printf("\n1.ADD\t2.REMOVE\t3.FIND\t4.LIST\t5.EXIT\nEnter your choice:");
        scanf("%d",&ch);
        switch(ch)
        {
        case 1: printf("Enter name:"); scanf("%s",t.name);
                printf("Enter department:"); scanf("%s",t.dept);
                printf("Enter extension:"); scanf("%d",&t.ext);
                if(look(t.name)!=-1) printf("Record already exists\n");
                else { c[n++]=t; printf("Record added sucessfully\n"); }
                break;
        case 2: printf("Enter name to delete:"); scanf("%s",t.name);
                p=look(t.name);
                if(p==-1){ printf("Record not found\n"); break; }
                for(i=p;i<n-1;i++) c[i]=c[i+1];
                n--;
                printf("Record deleted sucessfully\n");
                break;
        case 3: printf("Enter name to search:"); scanf("%s",t.name);
                p=look(t.name);
                if(p==-1) printf("Record not found\n");
                else printf("NAME\tDEPT\tEXT\n%s\t%s\t%d\n",c[p].name,c[p].dept,c[p].ext);
                break;
        case 4: if(n==0){ printf("Directory is empty\n"); break; }
                printf("NAME\tDEPT\tEXT\n");
                for(i=0;i<n;i++) printf("%s\t%s\t%d\n",c[i].name,c[i].dept,c[i].ext);
                printf("Total records=%d\n",n);
                break;
        case 5: return 0;
        default: printf("Wrong choice\n");
        }
    }
}
