import java.util.*;
public class Exam {
  public static void main(String[] args) {
    String[] qs = {"How many bits are in a byte?","Which one is an input device?","What is binary 101 in decimal?","Which one loses its data without power?"};
    String[] os = {"(a) 4\t(b) 8\t(c) 16","(a) Keyboard\t(b) Monitor\t(c) Speaker","(a) 3\t(b) 6\t(c) 5","(a) Disk\t(b) RAM\t(c) DVD"};
    char[] ks = {'b','a','c','b'};
    Scanner sc = new Scanner(System.in);
    int c=0, w=0, s=0;
    for (int i=0;i<qs.length;i++) {
      System.out.println("Q"+(i+1)+") "+qs[i]+"\n"+os[i]);
      char ch;
      do {
        System.out.println("Enter a letter, or s to skip.");
        ch = sc.nextLine().toLowerCase().charAt(0);
        if ("abcs".indexOf(ch)<0) System.out.println("Bad letter!");
      } while ("abcs".indexOf(ch)<0);
      if (ch=='s') { s++; System.out.println("You skipped it."); }
      else if (ch==ks[i]) { c++; System.out.println("You said "+ch+" which is right."); }
      else { w++; System.out.println("You said "+ch+" but the anwser is "+ks[i]+"."); }
    }
    int total = c+c+c-w;
    System.out.println("Number right = "+c+"\nNumber wrong = "+w+"\nNumber skipped = "+s);
    if (total<5) System.out.println("You failed with a score of "+total); else System.out.println("You passed with a score of "+total);
  }
}
