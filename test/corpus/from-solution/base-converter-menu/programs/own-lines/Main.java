import java.util.*;
public class Main{
 public static void main(String[] args){
  Scanner sc=new Scanner(System.in);
  int[] v={1000,900,500,400,100,90,50,40,10,9,5,4,1};
  String[] r="M CM D CD C XC L XL X IX V IV I".split(" ");
  for(;;){
   System.out.println("Press 1 for Binary");
   System.out.println("Press 2 for Hexa decimal");
   System.out.println("Press 3 for Roman");
   System.out.println("Press 4 to Exit");
   int ch=sc.nextInt();
   if(ch==4) System.exit(0);
   if(ch!=1&&ch!=2&&ch!=3){System.out.println("Wrong Choice");continue;}
   System.out.println("Enter the decimal number");
   int n=sc.nextInt();
   if(n<1||n>3999){System.out.println("Number should be between 1 and 3999");continue;}
   String ans="";
   if(ch==1) ans=Integer.toBinaryString(n);
   else if(ch==2) ans=Integer.toHexString(n);
   else{
    int i=0;
    while(n>0){ if(n>=v[i]){ans+=r[i];n-=v[i];} else i++; }
   }
   System.out.println("The converted value is :");
   System.out.println(ans);
  }
 }
}
