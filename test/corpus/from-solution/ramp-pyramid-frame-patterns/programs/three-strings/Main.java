import java.util.Scanner;
public class Main
{
  public static void main(String args[])
  {
    Scanner scan = new Scanner(System.in);
    System.out.print("Input number of lines: ");
    int num = Integer.parseInt(scan.nextLine().trim());
    while(num<1 || num>9)
    {
      System.out.println("Thats not valid");
      System.out.print("Input number of lines: ");
      num = Integer.parseInt(scan.nextLine().trim());
    }
    String abc="ABCDEFGHIJ", one="", two="", three="";
    for(int i=1;i<=num;i++)
    {
      for(int j=i;j<num;j++){ one+=" "; two+=" "; }
      for(int j=0;j<i;j++){ one+="*"; two+=abc.charAt(j); }
      for(int j=i-2;j>=0;j--) two+=abc.charAt(j);
      for(int j=1;j<=num;j++) three+=(i==1||j==1||i==num||j==num)?"*":" ";
      one+="\n"; two+="\n"; three+="\n";
    }
    //System.out.println(one.length());
    System.out.println("Triangle\n========\n"+one);
    System.out.println("Letters\n=======\n"+two);
    System.out.println("Hollow Square\n=============\n"+three);
  }
}
