#include<iostream>
#include<string>
using namespace std;
int main(){
    int op=0,n;
    int val[13]={1,4,5,9,10,40,50,90,100,400,500,900,1000};
    string sym[13]={"i","iv","v","ix","x","xl","l","xc","c","cd","d","cm","m"};
    while(op!=4){
        cout<<"1-binary\t2-hex\t3-roman\t4-quit\nselect\n";
        cin>>op;
        if(op==4) cout<<"exiting...\n";
        else if(op<1||op>4) cout<<"no such option\n";
        else{
            cout<<"number?\n";
            cin>>n;
            if(n<1||n>3999){cout<<"cant convert that\n\n";continue;}
            int t=n;
            string s;
            if(op==1){
                while(t){s=to_string(t%2)+s;t/=2;}
                cout<<"binary  : "<<s<<"\n";
            }
            if(op==2) cout<<"hex     : "<<hex<<n<<dec<<"\n";
            if(op==3){
                for(int i=12;i>=0;i--) while(t>=val[i]){s+=sym[i];t-=val[i];}
                cout<<"roman   : "<<s<<"\n";
            }
            cout<<"decimal : "<<n<<"\n\n";
        }
    }
}
