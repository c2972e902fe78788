#include<stdio.h>
#include<stdlib.h>
#include<string.h>
struct node{ int data; struct node *next; };
struct node *head=NULL;
int n=0;
int main()
{
 char c[20];
 int x;
 struct node *t;
 printf("STACK USING LINKED LIST");
 do{
  printf("\nEnter command : ");
  scanf("%s",c);
  if(!strcmp(c,"push")){
    scanf("%d",&x);
    if(n==4){ printf("\nSTACK IS FULL"); continue; }
    t=(struct node*)malloc(sizeof(struct node));
    t->data=x; t->next=head; head=t; n++;
    printf("\nInserted %d",x);
  }
  else if(!strcmp(c,"pop")){
    if(head==NULL) printf("\nSTACK IS EMPTY");
    else{ t=head; head=head->next; n--;
      printf("\nDeleted element is %d",t->data); free(t); }
  }
  else if(!strcmp(c,"peek")){
    if(head==NULL) printf("\nSTACK IS EMPTY");
    else printf("\nTop element is %d",head->data);
  }
  else if(!strcmp(c,"size")) printf("\nNo. of elements : %d",n);
  else if(!strcmp(c,"show")){
    if(head==NULL) printf("\nSTACK IS EMPTY");
    else{ for(t=head;t!=NULL;t=t->next) printf("%d->",t->data);
      printf("NULL"); }
  }
  else if(strcmp(c,"quit")) printf("\nWrong command");
 }while(strcmp(c,"quit"));
 return 0;
}
