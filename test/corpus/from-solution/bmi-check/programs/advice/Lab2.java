import java.util.Scanner;
public class Lab2 {
    static Scanner k = new Scanner(System.in);
    static double read(String what) {
        System.out.println("Please input the " + what);
        double d = Double.parseDouble(k.nextLine());
        if (d > 0) return d;
        System.out.println("It has to be more then zero!");
        return read(what);
    }
    public static void main(String[] args) {
        int num = 0; String go = "y";
        while (go.equals("y")) {
            num++;
            System.out.println("--- Patient " + num + " ---");
            double w = read("weight in kilos"), h = read("hieght in metres");
            double index = w / (h * h);
            System.out.println("Body Mass Index = " + String.format("%.1f", index));
            if (index < 18.5) System.out.println("UNDERWEIGHT - talk to a doctor");
            if (index >= 18.5 && index < 25) System.out.println("NORMAL - keep it up");
            if (index >= 25 && index < 30) System.out.println("OVERWEIGHT - try some exercise");
            if (index >= 30) System.out.println("OBESE - talk to a doctor");
            System.out.println("Is there another patient? (y/n)");
            go = k.nextLine();
        }
        System.out.println("Total patients: " + num);
    }
}
