import java.util.*;
public class Main{
public static void main(String[] a){
    Scanner s=new Scanner(System.in);
    int level=0,op=0,c=0;
    while(level==0){
      System.out.println("level?(1,2)");
      level=s.nextInt();
      if(level>2||level<1){System.out.println("no such level");level=0;}
    }
    while(op==0){
      System.out.println("operation?(1 +,2 -,3 *,4 mixed)");
      op=s.nextInt();
      if(op>4||op<1){System.out.println("no such operation");op=0;}
    }
    for(int i=1;i<9;i++){
      int n1=(int)(Math.random()*9)+1,n2=(int)(Math.random()*9)+1;
      if(level==2){n1=(int)(Math.random()*90)+10;n2=(int)(Math.random()*90)+10;}
      if(n2>n1){int temp=n1;n1=n2;n2=temp;}
      int o=op;
      if(op==4)o=(int)(Math.random()*3)+1;
      int r=n1*n2; String sym=" * ";
      if(o==1){r=n1+n2;sym=" + ";}
      if(o==2){r=n1-n2;sym=" - ";}
      System.out.println(i+")  "+n1+sym+n2+" =?");
      if(s.nextInt()==r){c++;System.out.println("CORRECT");}
      else System.out.println("WRONG!answer:"+r);
      System.out.println("score so far:"+c+"/"+i);
    }
    System.out.println("percentage:"+(c*100f/8));
    System.out.println("correct answers:"+c);
    if(c>5)System.out.println("you are ready for next level");
    else System.out.println("ask your teacher for help");
}}
