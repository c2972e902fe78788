import java.util.Scanner;

public class Badge {
    public static String fix(String s){
        return s.substring(0,1).toUpperCase()+s.substring(1).toLowerCase();
    }
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Enter first name: ");
        String a = fix(scan.next());
        System.out.print("Enter middle name or -: ");
        String b = fix(scan.next());
        System.out.print("Enter last name: ");
        String c = fix(scan.next());
        String mi = b.equals("-") ? "" : b.charAt(0)+".";
        String user = (a.charAt(0)+c.substring(0,Math.min(5,c.length()))).toLowerCase();

        System.out.println("+--------------------------------------+");
        System.out.printf("| %-10s%-26s |%n","NAME",(c+", "+a+" "+mi).trim());
        System.out.printf("| %-10s%-26s |%n","INITIALS",a.charAt(0)+"."+mi+c.charAt(0)+".");
        System.out.printf("| %-10s%-26s |%n","LOGIN",user);
        System.out.println("+--------------------------------------+");
    }
}
