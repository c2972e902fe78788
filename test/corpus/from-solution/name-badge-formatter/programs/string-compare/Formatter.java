import java.util.Scanner;
public class Formatter {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("First name: ");
        String f = s.nextLine().toUpperCase();
        System.out.print("Middle name: ");
        String m = s.nextLine().toUpperCase();
        System.out.print("Last name: ");
        String l = s.nextLine().toUpperCase();
        String d = l.charAt(0) + l.substring(1).toLowerCase() + ", " + f.charAt(0) + f.substring(1).toLowerCase();
        String i = f.charAt(0) + ".";
        if (m != "-") {
            d += " " + m.charAt(0) + ".";
            i += m.charAt(0) + ".";
        }
        i += l.charAt(0) + ".";
        String log = f.charAt(0) + l;
        if (log.length() > 6) log = log.substring(0, 6);
        System.out.println("Directory name: " + d);
        System.out.println("Initials: " + i);
        System.out.println("Login: " + log.toLowerCase());
    }
}
