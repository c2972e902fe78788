#include <stdio.h>
int main()
{
    char str[200];
    int ch,key,i;
    while(1)
    {
        printf("\n1.Encryption\n2.Decryption\n3.Exit\nEnter choice:");
        if(scanf("%d",&ch)!=1||ch==3) break;
        if(ch!=1&&ch!=2){ printf("Wrong choice!"); continue; }
        printf("Enter string:");
        scanf(" %199[^\n]",str);
        printf("Enter key:");
        scanf("%d",&key);
        if(ch==2) key=26-key;
        for(i=0;str[i]!='\0';i++)
        {
            if(str[i]>='a'&&str[i]<='z') str[i]=(str[i]-97+key)%26+97;
            else if(str[i]>='A'&&str[i]<='Z') str[i]=(str[i]-65+key)%26+65;
        }
        if(ch==1) printf("Cipher text:%s\n",str);
        else printf("Plain text:%s\n",str);
    }
    return 0;
}
