#include<iostream>
using namespace std;
int x[3][3], y[3][3];
int main(){
int a,b,c,d,opt;
cout<<"Rows : ";cin>>a;
cout<<"Columns : ";cin>>b;
for(int i=0;i<a;i++) for(int j=0;j<b;j++){ cout<<"A["<<i<<"]["<<j<<"] : "; cin>>x[i][j]; }
cout<<"\n Entered Matrix \n\n";
for(int i=0;i<a;i++){ for(int j=0;j<b;j++) cout<<"  "<<x[i][j]; cout<<"\n\n"; }
cout<<"Press 1 to transpose, press 2 to multiply : ";
cin>>opt;
if(opt==1){
   cout<<"calculating...\n";
   cout<<"\n Transposed Matrix \n\n";
   for(int j=0;j<b;j++){ for(int i=0;i<a;i++) cout<<"  "<<x[i][j]; cout<<"\n\n"; }
}
else if(opt==2){
   cout<<"Rows : ";cin>>c;
   cout<<"Columns : ";cin>>d;
   if(b==c){
      for(int i=0;i<c;i++) for(int j=0;j<d;j++){ cout<<"B["<<i<<"]["<<j<<"] : "; cin>>y[i][j]; }
      cout<<"calculating...\n";
      cout<<"\n Multiplyed Matrix \n\n";
      for(int i=0;i<a;i++){
         for(int j=0;j<d;j++){
            int s=0;
            for(int k=0;k<b;k++) s=s+x[i][k]*y[k][j];
            cout<<"  "<<s;
         }
         cout<<"\n\n";
      }
   }
   else cout<<"Sorry these can not be multiplied\n";
}
else cout<<"Invalid Input\n";
return 0;
}
