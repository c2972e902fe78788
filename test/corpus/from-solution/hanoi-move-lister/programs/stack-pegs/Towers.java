import java.util.*;
public class Towers
{
  static ArrayList<Stack<Integer>> pegs = new ArrayList<>();
  static String[] names = {"A","B","C"};
  static void move(int n,int f,int t,int h)
  {
    if(n==0) return;
    move(n-1,f,h,t);
    int d = pegs.get(f).pop();
    pegs.get(t).push(d);
    System.out.println("Disk #"+d+" "+names[f]+" ==> "+names[t]);
    move(n-1,h,t,f);
  }
  public static void main(String[] a)
  {
    Scanner k = new Scanner(System.in);
    System.out.println("How many disks do you want?");
    int n = Integer.parseInt(k.nextLine());
    if(n<1||n>6){ System.out.println("Invalid amount. Exiting"); System.exit(0); }
    System.out.println("Move them to B or C?");
    String t = k.nextLine();
    for(int i=0;i<3;i++) pegs.add(new Stack<Integer>());
    for(int i=n;i>0;i--) pegs.get(0).push(i);
    if(t.equalsIgnoreCase("b")) move(n,0,1,2);
    else move(n,0,2,1);
    System.out.println("Number of moves: "+(int)(Math.pow(2,n)-1));
    System.out.println("All done!!");
  }
}
