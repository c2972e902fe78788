public class Pounds {
    public static void main(String args[]) {
        System.out.println("Kg      Pounds");
        int kg = 5;
        while (kg <= 60) {
            System.out.printf("%-8d%.2f\n", kg, kg*2.2);
            kg+=5;
        }
    }
}
