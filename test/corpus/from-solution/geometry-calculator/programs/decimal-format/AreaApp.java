import java.text.DecimalFormat;
import java.util.Scanner;

public class AreaApp {
    static Scanner s = new Scanner(System.in);

    static double get(String what) {
        System.out.println("Please give me the " + what);
        return Double.parseDouble(s.nextLine());
    }

    public static void main(String[] args) {
        DecimalFormat df = new DecimalFormat("0.00");
        while (true) {
            System.out.println("What would you like to do?");
            System.out.println("Press 1 for circle\nPress 2 for rectangle\nPress 3 for triangle\nPress 4 to quit");
            int c = Integer.parseInt(s.nextLine());
            double one, two = 0, area;
            if (c == 1) { one = get("radius"); area = one * one * 3.14159; }
            else if (c == 2) { one = get("length"); two = get("width"); area = one * two; }
            else if (c == 3) { one = get("base"); two = get("height"); area = one * two / 2; }
            else if (c == 4) { System.out.println("Have a nice day"); return; }
            else { System.out.println("Sorry that isnt a choice"); continue; }
            if (one < 0 || two < 0) {
                System.out.println("Sorry a shape cant have a negitive size");
            } else {
                System.out.println("The area of your shape is:");
                System.out.println(df.format(area));
            }
        }
    }
}
